# Built as a wheel, ROS is wherever pip put the ROS wheels.
execute_process(
  COMMAND ${Python_EXECUTABLE} -c "import ament_package, pathlib; print(pathlib.Path(ament_package.__file__).parents[4])"
  OUTPUT_VARIABLE ros_prefix OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
list(PREPEND CMAKE_PREFIX_PATH ${ros_prefix})
set(ENV{AMENT_PREFIX_PATH} ${ros_prefix})
