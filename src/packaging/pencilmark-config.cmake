include(CMakeFindDependencyMacro)
find_dependency(TBB 2021 COMPONENTS tbb)
include("${CMAKE_CURRENT_LIST_DIR}/pencilmark-targets.cmake")
