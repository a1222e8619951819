<?xml version="1.0"?>
<package format="3">
  <name>tridrive_bringup</name>
  <version>0.1.0</version>
  <description>Launch files and configuration of the tridrive stack.</description>
  <maintainer email="maintainers@tridrive.example">tridrive maintainers</maintainer>
  <license>Apache-2.0</license>

  <buildtool_depend>ament_cmake</buildtool_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>launch_xml</exec_depend>
  <exec_depend>rmw_fastrtps_cpp</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>tridrive_ros</exec_depend>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
