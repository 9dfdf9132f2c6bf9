# Collects the texts of the source into catalogues, keeping the translations that they have.
#   cmake -Dlupdate=PROGRAM -Dscratch=FOLDER [-Dinto=FILE.ts] -P collect.cmake
# Without "into" it updates every language's.
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)

# Core has no Qt, so its messages are written out in the form that lupdate knows.
set(literal "(([ \n]*\"([^\"\\]|\\\\.)*\")+)")
file(GLOB_RECURSE sources ${root}/core/*.h ${root}/core/*.cpp)
file(WRITE ${scratch}/core_texts.cpp "")
foreach(source IN LISTS sources)
    file(READ ${source} code)
    string(REGEX REPLACE "Message::(tr|mark)\\(${literal}" "QT_TRANSLATE_NOOP(\"Core\", \\2), (" code "${code}")
    string(REGEX REPLACE "Message::counted\\(${literal},${literal}" "QT_TRANSLATE_N_NOOP3(\"Core\", \\1, \\4), (" code "${code}")
    file(APPEND ${scratch}/core_texts.cpp "${code}")
endforeach()

# So are the titles and groups of the pattern library.
file(READ ${root}/resources/patterns.txt library)
string(REGEX REPLACE "(^|\n)#[^\n]*" "" library "${library}")
string(REGEX REPLACE "\\[([^\n]*)\\]" "|| \\1" library "${library}")
string(REGEX REPLACE "[^\n]*\\| ([^|\n]+)" "QT_TRANSLATE_NOOP3(\"Core\", \"\\1\", \"pattern\");" library "${library}")
file(APPEND ${scratch}/core_texts.cpp "${library}")

function(collect catalogue)
    execute_process(COMMAND ${lupdate} -silent -no-obsolete -locations none -disable-heuristic similartext
            ${ARGN} -I ${root} ${root}/ui ${scratch}/core_texts.cpp -ts ${catalogue}
        ERROR_VARIABLE remarks COMMAND_ERROR_IS_FATAL ANY)
    # A remark means that a text is filed where the program will not look for it.
    if(remarks)
        message(FATAL_ERROR "${remarks}")
    endif()
endfunction()

if(into)
    collect(${into} -target-language en)
    return()
endif()
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/*/bingodesk.ts)
foreach(catalogue IN LISTS catalogues)
    if(catalogue MATCHES "/en/")
        collect(${catalogue} -pluralonly)
    else()
        collect(${catalogue})
    endif()
endforeach()
