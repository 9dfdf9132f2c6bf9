# The library is static, so a program that uses it links these too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(ICU COMPONENTS i18n uc data)
find_dependency(SQLite3)
find_dependency(Threads)
find_dependency(SQLiteCpp)

include(${CMAKE_CURRENT_LIST_DIR}/BingoDeskTargets.cmake)
