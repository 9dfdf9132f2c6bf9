find_package(benchmark REQUIRED)

add_executable(equiv_baseline equiv_baseline.cpp)
add_executable(bench_core core_bench.cpp)
add_executable(bench_window phones_bench.cpp window_bench.cpp)
foreach(target equiv_baseline bench_core bench_window)
    bingo_configure_target(${target})
endforeach()

# The baselines get the optimiser's best.
target_compile_options(equiv_baseline PRIVATE -O3)
target_compile_options(bench_core PRIVATE -O3)
target_link_libraries(bench_core PRIVATE bingo_test_support benchmark::benchmark)
target_link_libraries(bench_window PRIVATE bingo_window_support benchmark::benchmark)
add_dependencies(bench_core equiv_baseline bingodesk-cli)
