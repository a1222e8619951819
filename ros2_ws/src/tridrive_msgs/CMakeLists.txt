cmake_minimum_required(VERSION 3.19)
project(tridrive_msgs)

if(SKBUILD)
  include(cmake/wheel_prefix.cmake)
endif()
include(cmake/drop_missing_includes.cmake)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
set(used builtin_interfaces geometry_msgs sensor_msgs std_msgs)
foreach(package ${used})
  find_package(${package} REQUIRED)
endforeach()

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES ${used})
ament_export_dependencies(rosidl_default_runtime)
ament_package()
