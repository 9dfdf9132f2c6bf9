#include "core/platform/program.h"

#include "core/platform/failure.h"
#include "core/platform/files.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

namespace bingo::platform {
namespace {

class Child {
public:
    explicit Child(std::vector<std::string>& arguments)
    {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throwFailure(Attempt::RunProgram);
        m_output = ends[0];
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments)
            pointers.push_back(argument.data());
        pointers.push_back(nullptr);

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        if (posix_spawnp(&m_id, pointers.front(), &actions, nullptr, pointers.data(), environ) != 0)
            m_id = 0;
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child()
    {
        close(m_output);
        if (isRunning()) {
            kill(m_id, SIGKILL);
            wait();
        }
    }

    [[nodiscard]] bool isRunning() const { return m_id > 0; }

    /// Nothing at the end.
    [[nodiscard]] std::optional<std::string> read() const
    {
        constexpr int patience = 100;
        pollfd output{m_output, POLLIN, 0};
        if (poll(&output, 1, patience) <= 0)
            return std::string();
        std::string piece(1 << 16, '\0');
        const ssize_t count = ::read(m_output, piece.data(), piece.size());
        if (count < 0 && errno != EINTR)
            throwFailure(Attempt::RunProgram);
        piece.resize(std::max<ssize_t>(count, 0));
        return count == 0 ? std::nullopt : std::optional(std::move(piece));
    }

    bool wait()
    {
        int status = 0;
        for (const pid_t id = std::exchange(m_id, 0); waitpid(id, &status, 0) < 0 && errno == EINTR;) {
        }
        return WIFEXITED(status) && WEXITSTATUS(status) == 0;
    }

private:
    pid_t m_id = 0;
    int m_output = -1;
};

} // namespace

std::optional<bool> runProgram(std::vector<std::string> arguments, const std::function<void(std::string)>& take)
{
    Child child(arguments);
    if (!child.isRunning())
        return std::nullopt;
    while (auto piece = child.read())
        take(std::move(*piece));
    return child.wait();
}

} // namespace bingo::platform
