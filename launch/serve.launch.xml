<?xml version="1.0"?>
<!-- The stack behind HTTP, in lockstep, for Bench2Drive's evaluators. -->
<launch>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="bind" default="127.0.0.1" description="the address to listen on"/>
  <arg name="port" default="7023" description="0 for any free one"/>
  <arg name="pictures" default="" description="the folder from which Bench2Drive-VL's pictures may be read"/>
  <arg name="out" default="" description="the folder for the routes' run folders; empty for a new one under runs/"/>

  <include file="$(dirname)/stack.launch.xml">
    <arg name="profile" value="$(var profile)"/>
    <arg name="lockstep" value="true"/>
  </include>
  <node pkg="tridrive_ros" exec="http_bridge" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="true" type="bool"/>
    <param name="bind" value="$(var bind)" type="str"/>
    <param name="port" value="$(var port)" type="int"/>
    <param name="pictures" value="$(var pictures)" type="str"/>
    <param name="out" value="$(var out)" type="str"/>
  </node>
</launch>
