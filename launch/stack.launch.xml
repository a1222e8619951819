<?xml version="1.0"?>
<!-- The stack's nodes, on loopback. They wait for six cameras. -->
<launch>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="lockstep" default="false" description="true when the source waits for control"/>
  <arg name="replaying" default="false" description="true makes the recorded car's speed the default cruising speed"/>

  <set_env name="RMW_IMPLEMENTATION" value="rmw_fastrtps_cpp"/>
  <set_env name="FASTRTPS_DEFAULT_PROFILES_FILE" value="$(dirname)/../config/dds/loopback.xml"/>
  <set_env name="ROS_AUTOMATIC_DISCOVERY_RANGE" value="SYSTEM_DEFAULT"/>
  <!-- The nodes share the cores, so idle threads must sleep instead of spinning. -->
  <set_env name="OMP_WAIT_POLICY" value="PASSIVE"/>

  <node pkg="tridrive_ros" exec="frame_sync" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="perception" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="coordinator" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="fast_agent" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
    <param name="replaying" value="$(var replaying)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="smart_agent" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="deep_agent" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="memory" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="tools" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="supervisor" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
  <node pkg="tridrive_ros" exec="controller" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="$(var lockstep)" type="bool"/>
  </node>
</launch>
