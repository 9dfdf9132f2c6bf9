#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace bingo::test {

/// A real CUPS server on a socket of its own, which this process then prints to. Its queues are paused, so jobs stay.
class PrintServer {
public:
    /// Before anything asks CUPS for a printer, since the library keeps the server's name.
    PrintServer();
    ~PrintServer();

    enum class Queue : std::uint8_t { None, Accepting, Refusing };
    /// Starts afresh, with no jobs. The queue is called "hall", and prints on both sides by default.
    void start(Queue queue);

    struct Job {
        QString name;
        QString sides;
        /// The path of its document.
        QString file;
    };
    /// Those that would print.
    [[nodiscard]] QList<Job> jobs() const;

private:
    void stop();

    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace bingo::test
