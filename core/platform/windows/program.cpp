#include "core/platform/program.h"

#include "core/platform/paths.h"
#include "core/platform/windows/handle.h"

#include <algorithm>

namespace bingo::platform {
namespace {

/// No argument holds a quote, or ends in a backslash.
std::wstring commandLineOf(const std::vector<std::string>& arguments)
{
    std::wstring line;
    for (const std::string& argument : arguments)
        line += L'"' + pathFromUtf8(argument).native() + L"\" ";
    return line;
}

/// Windows looks beside this program first, where the installer puts what it runs. Null if it cannot be started.
HANDLE start(std::wstring commandLine, const Handle& output)
{
    SetHandleInformation(output.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdOutput = output.get();
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                        &startup, &started))
        return nullptr;
    CloseHandle(started.hThread);
    return started.hProcess;
}

/// Nothing at the end.
std::optional<std::string> readWaiting(const Handle& pipe, const Handle& process)
{
    constexpr DWORD patience = 10;
    DWORD count = 0;
    if (!PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr))
        return std::nullopt;
    std::string piece(count, '\0');
    if (count == 0)
        WaitForSingleObject(process.get(), patience);
    else if (!ReadFile(pipe.get(), piece.data(), count, &count, nullptr))
        throwWindowsError(Attempt::RunProgram);
    piece.resize(count);
    return piece;
}

} // namespace

std::optional<bool> runProgram(std::vector<std::string> arguments, const std::function<void(std::string)>& take)
{
    constexpr DWORD pipeBytes = 1 << 20;
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (!CreatePipe(&readEnd, &writeEnd, nullptr, pipeBytes))
        throwWindowsError(Attempt::RunProgram);
    const Handle output(readEnd);
    const Handle process(start(commandLineOf(arguments), Handle(writeEnd)));
    if (!process.isOpen())
        return std::nullopt;
    try {
        while (auto piece = readWaiting(output, process))
            take(std::move(*piece));
    } catch (...) {
        // Its files can be deleted only once it has gone.
        TerminateProcess(process.get(), 1);
        WaitForSingleObject(process.get(), INFINITE);
        throw;
    }
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return status == 0;
}

} // namespace bingo::platform
