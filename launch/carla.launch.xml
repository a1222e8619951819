<?xml version="1.0"?>
<!-- Drives routes in the CARLA server that the profile names, in lockstep, and ends when they do. -->
<launch>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="routes" default="$(dirname)/../config/routes/demo.xml" description="a route file in Bench2Drive's format"/>
  <arg name="route" default="" description="route ids, separated by spaces; empty for all"/>
  <arg name="seed" default="0"/>
  <arg name="out" default="" description="the run folder; empty for a new one under runs/"/>

  <include file="$(dirname)/stack.launch.xml">
    <arg name="profile" value="$(var profile)"/>
    <arg name="lockstep" value="true"/>
  </include>
  <node pkg="tridrive_ros" exec="carla_bridge" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="true" type="bool"/>
    <param name="routes" value="$(var routes)" type="str"/>
    <param name="route" value="$(var route)" type="str"/>
    <param name="seed" value="$(var seed)" type="int"/>
    <param name="out" value="$(var out)" type="str"/>
  </node>
</launch>
