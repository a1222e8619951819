<?xml version="1.0"?>
<!-- Shows a stack that runs on this machine in a browser. -->
<launch>
  <arg name="port" default="9090" description="of the page; 0 for any"/>
  <arg name="browser" default="true" description="whether to open one"/>
  <arg name="dds" default="$(dirname)/../config/dds/loopback.xml" description="a Fast DDS profile"/>

  <set_env name="FASTRTPS_DEFAULT_PROFILES_FILE" value="$(var dds)"/>
  <node pkg="tridrive_ros" exec="viewer" output="screen" on_exit="shutdown">
    <param name="port" value="$(var port)" type="int"/>
    <param name="browser" value="$(var browser)" type="bool"/>
  </node>
</launch>
