<?xml version="1.0"?>
<package format="3">
  <name>tridrive</name>
  <version>0.1.0</version>
  <description>The tridrive library. It never imports ROS.</description>
  <maintainer email="maintainers@tridrive.example">tridrive maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- torch, transformers and the like are newer than any distribution's: pip installs those from pyproject.toml. -->
  <exec_depend>python3-defusedxml</exec_depend>
  <exec_depend>python3-jinja2</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-pil</exec_depend>
  <exec_depend>python3-platformdirs</exec_depend>
  <exec_depend>python3-psutil</exec_depend>
  <exec_depend>python3-rich</exec_depend>
  <exec_depend>python3-scipy</exec_depend>
  <exec_depend>python3-yaml</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
