<?xml version="1.0"?>
<!-- Replays a recording in lockstep, and ends when it does. -->
<launch>
  <arg name="input" description="a video, a bag, a nuScenes root, a Bench2Drive clip or a folder of pictures"/>
  <arg name="topics" default="" description="a bag's, as ROLE=TOPIC, separated by spaces"/>
  <arg name="profile" default="cpu" description="a profile's name or file"/>
  <arg name="start" default="0.0" description="seconds of recording to skip"/>
  <arg name="duration" default="0.0" description="seconds to play; 0 for all"/>
  <arg name="limit" default="0" description="frames to play; 0 for all"/>
  <arg name="corrupt" default="" description="one of nuScenes-C's corruptions, such as Fog:hard"/>
  <arg name="fov_deg" default="" description="a video's field of view"/>
  <arg name="height_m" default="" description="its camera's height"/>
  <arg name="speed_mps" default="" description="a steady speed"/>
  <arg name="track" default="" description="a GPX or CSV file with the motion"/>
  <arg name="track_offset_s" default="" description="how far into the track it begins"/>
  <arg name="rate_hz" default="" description="frames a second"/>
  <arg name="out" default="" description="the run folder; empty for a new one under runs/"/>

  <include file="$(dirname)/stack.launch.xml">
    <arg name="profile" value="$(var profile)"/>
    <arg name="lockstep" value="true"/>
    <arg name="replaying" value="true"/>
  </include>
  <node pkg="tridrive_ros" exec="bag_player" output="screen" on_exit="shutdown">
    <param name="profile" value="$(var profile)" type="str"/>
    <param name="lockstep" value="true" type="bool"/>
    <param name="input" value="$(var input)" type="str"/>
    <param name="topics" value="$(var topics)" type="str"/>
    <param name="start" value="$(var start)" type="float"/>
    <param name="duration" value="$(var duration)" type="float"/>
    <param name="limit" value="$(var limit)" type="int"/>
    <param name="corrupt" value="$(var corrupt)" type="str"/>
    <param name="fov_deg" value="$(var fov_deg)" type="str"/>
    <param name="height_m" value="$(var height_m)" type="str"/>
    <param name="speed_mps" value="$(var speed_mps)" type="str"/>
    <param name="track" value="$(var track)" type="str"/>
    <param name="track_offset_s" value="$(var track_offset_s)" type="str"/>
    <param name="rate_hz" value="$(var rate_hz)" type="str"/>
    <param name="out" value="$(var out)" type="str"/>
  </node>
</launch>
