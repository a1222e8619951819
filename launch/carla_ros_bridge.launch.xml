<?xml version="1.0"?>
<!-- The stack on carla-ros-bridge's topics, live. Spawn the car and its cameras from config/carla/objects.json. -->
<launch>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="role_name" default="ego_vehicle" description="the car's id in carla-ros-bridge"/>

  <set_remap from="/sensing/camera/CAM_FRONT/image_raw" to="/carla/$(var role_name)/CAM_FRONT/image"/>
  <set_remap from="/sensing/camera/CAM_FRONT/camera_info" to="/carla/$(var role_name)/CAM_FRONT/camera_info"/>
  <set_remap from="/sensing/camera/CAM_FRONT_LEFT/image_raw" to="/carla/$(var role_name)/CAM_FRONT_LEFT/image"/>
  <set_remap from="/sensing/camera/CAM_FRONT_LEFT/camera_info" to="/carla/$(var role_name)/CAM_FRONT_LEFT/camera_info"/>
  <set_remap from="/sensing/camera/CAM_FRONT_RIGHT/image_raw" to="/carla/$(var role_name)/CAM_FRONT_RIGHT/image"/>
  <set_remap from="/sensing/camera/CAM_FRONT_RIGHT/camera_info" to="/carla/$(var role_name)/CAM_FRONT_RIGHT/camera_info"/>
  <set_remap from="/sensing/camera/CAM_BACK/image_raw" to="/carla/$(var role_name)/CAM_BACK/image"/>
  <set_remap from="/sensing/camera/CAM_BACK/camera_info" to="/carla/$(var role_name)/CAM_BACK/camera_info"/>
  <set_remap from="/sensing/camera/CAM_BACK_LEFT/image_raw" to="/carla/$(var role_name)/CAM_BACK_LEFT/image"/>
  <set_remap from="/sensing/camera/CAM_BACK_LEFT/camera_info" to="/carla/$(var role_name)/CAM_BACK_LEFT/camera_info"/>
  <set_remap from="/sensing/camera/CAM_BACK_RIGHT/image_raw" to="/carla/$(var role_name)/CAM_BACK_RIGHT/image"/>
  <set_remap from="/sensing/camera/CAM_BACK_RIGHT/camera_info" to="/carla/$(var role_name)/CAM_BACK_RIGHT/camera_info"/>

  <set_parameter name="use_sim_time" value="true"/>
  <include file="$(dirname)/stack.launch.xml">
    <arg name="profile" value="$(var profile)"/>
  </include>
  <node pkg="tridrive_ros" exec="carla_ros_adapter" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="role_name" value="$(var role_name)" type="str"/>
  </node>
</launch>
