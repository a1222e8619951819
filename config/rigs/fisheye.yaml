# An example of other lenses: six fisheyes on the roof of a van. `distortion` has OpenCV's coefficients.
format_version: 1
cameras:
  CAM_FRONT: &front
    x_m: 1.9
    y_m: 0.0
    z_m: 1.9
    yaw_deg: 0
    pitch_deg: 5
    fov_deg: 110
    width: 1600
    height: 900
    distortion_model: equidistant
    distortion: [-0.03, 0.004]
  CAM_FRONT_LEFT: {<<: *front, x_m: 1.6, y_m: 0.6, yaw_deg: 60}
  CAM_FRONT_RIGHT: {<<: *front, x_m: 1.6, y_m: -0.6, yaw_deg: -60}
  CAM_BACK: {<<: *front, x_m: -0.3, yaw_deg: 180}
  CAM_BACK_LEFT: {<<: *front, x_m: 0.4, y_m: 0.6, yaw_deg: 120}
  CAM_BACK_RIGHT: {<<: *front, x_m: 0.4, y_m: -0.6, yaw_deg: -120}
