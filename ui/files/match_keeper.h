#pragma once

#include "ui/document/context.h"

namespace bingo::ui {

/// Decides where the open match is kept, and sees that none is dropped unasked.
class MatchKeeper : public QObject {
    Q_OBJECT

public:
    /// Whether a match that has not been edited yet would be a loss.
    enum class Origin : std::uint8_t { Repeatable, Unique };

    explicit MatchKeeper(const Context& context);

    /// Opens a new match, kept as a draft, in place of the present one. False if the user would rather keep that.
    /// Like open(), it throws Cancelled if the user stops it.
    bool start(Match match, const QString& title, Origin origin);

    /// The same for a match file. Throws an Error if it cannot be read.
    bool open(const QString& path);

    bool saveAs();

    /// Asks for a name if there is none, and otherwise writes the file again if a write has failed.
    bool save();
    void retry();

    bool close();

    /// Deletes a draft that is not open, after asking.
    void discardDraft(const QString& path);

    [[nodiscard]] QString title() const;
    [[nodiscard]] bool hasName() const;

    /// Why the match is not being saved, or cannot be edited.
    [[nodiscard]] QString problem() const;

signals:
    /// The title, the problem or the list of drafts has changed.
    void changed();

private:
    enum class Parting : std::uint8_t { Stay, Keep, Discard };

    [[nodiscard]] Parting askToPart();
    void switchTo(std::optional<Session> session, Parting parting, const QString& path, Origin origin);
    bool saveTo(const QString& path);
    void remember();

    Context m_context;
    /// Where the match is kept, or should be if writing has failed.
    QString m_path;
    Origin m_origin = Origin::Repeatable;
};

/// Puts a file first in the list of recent ones.
void noteRecentFile(const QString& path);

} // namespace bingo::ui
