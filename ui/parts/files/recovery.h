#pragma once

#include "core/store/kept_copy.h"
#include "ui/parts/files/match_keeper.h"

#include <QCoreApplication>

namespace bingo::ui {

/// The ways back to a match whose file is spoilt, gone or behind. Like MatchKeeper::start() they throw what goes wrong,
/// and give nothing if the user changes their mind.
class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    Recovery(const Context& context, MatchKeeper& keeper)
        : m_context(context)
        , m_keeper(keeper)
    {
    }

    /// Opens one as a new match. Lists the backups of `path` first.
    [[nodiscard]] bool restoreBackup(const QString& path) const;

    /// Names the damage, and offers what is whole or a backup. Throws `damage` if there is neither. Gives a
    /// sentence for each loss in the match that it has opened.
    [[nodiscard]] std::optional<QStringList> rescue(const QString& path, const StoreError& damage) const;

    /// Offers to go on from each draft that has steps which the open file lacks. Gives a sentence that says so if the
    /// user leaves it for later.
    [[nodiscard]] QStringList offerKeptCopy() const;

private:
    [[nodiscard]] Prompts::Question questionAbout(const KeptCopy& copy) const;
    [[nodiscard]] bool startFrom(MatchRecord record, const QString& title) const;

    Context m_context;
    MatchKeeper& m_keeper;
};

} // namespace bingo::ui
