cmake_minimum_required(VERSION 3.19)
project(tridrive_bringup NONE)

find_package(ament_cmake REQUIRED)
install(DIRECTORY config integrations launch DESTINATION share/${PROJECT_NAME})
ament_package()
