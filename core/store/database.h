#pragma once

#include "core/store/store_error.h"

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <functional>

/// The store's ways to open SQLite. None runs SQL of the file's author.
namespace bingo {

/// Takes the file as it is: no lock is set, nothing is written, and no journal beside it is looked at.
[[nodiscard]] SQLite::Database openAlone(const std::filesystem::path& file);

/// `bytes` must have a FileHeader, and outlive the database.
[[nodiscard]] SQLite::Database openBytes(std::string& bytes);

/// SQLite replays any journal or write-ahead log that it finds beside the file, without asking whose it is.
[[nodiscard]] SQLite::Database openForWriting(const std::filesystem::path& file);

/// Replays the file's journal or write-ahead log into it, which leaves one file.
void replayCompanions(const std::filesystem::path& file);

[[nodiscard]] StoreError translate(const SQLite::Exception& error);

/// Keeps SQLite's exceptions inside the store.
template <typename Function>
auto guarded(const Function& work)
{
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw translate(error);
    }
}

/// False if damage to the database stopped `work`. Any other failure throws a StoreError.
[[nodiscard]] bool runsWithoutDamage(const std::function<void()>& work);

} // namespace bingo
