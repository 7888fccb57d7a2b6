cmake_minimum_required(VERSION 3.18)
project(own_engine LANGUAGES C)
find_package(puzzlesat 1 REQUIRED)

add_executable(own_engine own_engine.c)
target_link_libraries(own_engine PRIVATE puzzlesat::puzzlesat)

add_executable(own_engine_static own_engine.c)
target_link_libraries(own_engine_static PRIVATE puzzlesat::static)
