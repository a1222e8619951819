# Bench2Drive's six cameras in base_link: at the rear axle, x forward, y left, yaw anticlockwise.
# fov_deg is horizontal. A camera may add pitch_deg (down is positive), roll_deg, and centre_px: [u, v].
format_version: 1
cameras:
  CAM_FRONT: {x_m: 2.2, y_m: 0.0, z_m: 1.6, yaw_deg: 0, fov_deg: 70, width: 1600, height: 900}
  CAM_FRONT_LEFT: {x_m: 1.67, y_m: 0.55, z_m: 1.6, yaw_deg: 55, fov_deg: 70, width: 1600, height: 900}
  CAM_FRONT_RIGHT: {x_m: 1.67, y_m: -0.55, z_m: 1.6, yaw_deg: -55, fov_deg: 70, width: 1600, height: 900}
  CAM_BACK: {x_m: -0.6, y_m: 0.0, z_m: 1.6, yaw_deg: 180, fov_deg: 110, width: 1600, height: 900}
  CAM_BACK_LEFT: {x_m: 1.08, y_m: 0.55, z_m: 1.6, yaw_deg: 110, fov_deg: 70, width: 1600, height: 900}
  CAM_BACK_RIGHT: {x_m: 1.08, y_m: -0.55, z_m: 1.6, yaw_deg: -110, fov_deg: 70, width: 1600, height: 900}
