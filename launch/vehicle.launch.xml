<?xml version="1.0"?>
<!-- The stack on a vehicle, or on a bag that is being played. A node that dies is started again. -->
<launch>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="vehicle" default="profile" description="a vehicle file with wheelbase, footprint and limits; or the profile's"/>
  <arg name="rig" default="profile" description="a rig file, for cameras without camera_info or tf; or the profile's"/>
  <arg name="params" default="$(dirname)/../config/ros/vehicle.yaml" description="a parameter file with topics and QoS"/>
  <arg name="use_sim_time" default="false" description="true for ros2 bag play --clock"/>
  <arg name="enable_commands" default="false" description="true publishes commands that move the vehicle"/>
  <arg name="dds" default="$(dirname)/../config/dds/vehicle.xml" description="a Fast DDS profile"/>

  <set_env name="FASTRTPS_DEFAULT_PROFILES_FILE" value="$(var dds)"/>
  <!-- The nodes share the cores, so idle threads must sleep instead of spinning. -->
  <set_env name="OMP_WAIT_POLICY" value="PASSIVE"/>
  <set_parameter name="profile" value="$(var profile)"/>
  <set_parameter name="vehicle" value="$(var vehicle)"/>
  <set_parameter name="rig" value="$(var rig)"/>
  <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>

  <node pkg="tridrive_ros" exec="frame_sync" output="screen" respawn="true" respawn_delay="0.5">
    <param from="$(var params)"/>
  </node>
  <node pkg="tridrive_ros" exec="perception" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="coordinator" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="fast_agent" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="smart_agent" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="deep_agent" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="memory" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="tools" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="supervisor" output="screen" respawn="true" respawn_delay="0.5"/>
  <node pkg="tridrive_ros" exec="controller" output="screen" respawn="true" respawn_delay="0.5">
    <param from="$(var params)"/>
    <param name="enable_commands" value="$(var enable_commands)" type="bool"/>
  </node>
</launch>
