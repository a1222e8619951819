# The nominal layout of nuScenes' cameras. Each recording carries its own exact calibration, which replay uses.
format_version: 1
cameras:
  CAM_FRONT: {x_m: 1.7, y_m: 0.0, z_m: 1.5, yaw_deg: 0, fov_deg: 65, width: 1600, height: 900}
  CAM_FRONT_LEFT: {x_m: 1.55, y_m: 0.5, z_m: 1.5, yaw_deg: 55, fov_deg: 65, width: 1600, height: 900}
  CAM_FRONT_RIGHT: {x_m: 1.55, y_m: -0.5, z_m: 1.5, yaw_deg: -55, fov_deg: 65, width: 1600, height: 900}
  CAM_BACK: {x_m: 0.05, y_m: 0.0, z_m: 1.55, yaw_deg: 180, fov_deg: 90, width: 1600, height: 900}
  CAM_BACK_LEFT: {x_m: 1.05, y_m: 0.5, z_m: 1.55, yaw_deg: 110, fov_deg: 65, width: 1600, height: 900}
  CAM_BACK_RIGHT: {x_m: 1.05, y_m: -0.5, z_m: 1.55, yaw_deg: -110, fov_deg: 65, width: 1600, height: 900}
