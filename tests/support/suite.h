#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <source_location>

namespace bingo::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

void addSuite(const std::source_location& file, SuiteMaker make);

/// Gives the program a class of tests under the name of its file: that of play_test.cpp is "play".
template <typename Tests>
struct Suite {
    explicit Suite(const std::source_location& file = std::source_location::current()) noexcept
    {
        addSuite(file, [] { return std::make_unique<Tests>(); });
    }
};

/// Runs the suite that the first argument names, and hands the others to Qt Test. Returns the exit status.
[[nodiscard]] int runSuite(QStringList arguments);

} // namespace bingo::test
