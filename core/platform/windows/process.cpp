#include "core/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

namespace bingo::platform {

// Arguments and paths are UTF-8 through the programs' manifest.
void prepareProcess()
{
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, so it gets its own code page back.
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(usualCodePage); });
}

bool standardErrorIsTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace bingo::platform
