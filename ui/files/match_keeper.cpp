#include "ui/files/match_keeper.h"

#include "ui/document/settings.h"
#include "ui/document/waiting.h"
#include "ui/document/words.h"
#include "ui/files/drafts.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

/// A draft that cannot be deleted is merely offered again.
void tryToRemoveDraft(const QString& path)
{
    try {
        if (drafts::isDraft(path))
            removeMatchFile(toPath(path));
    } catch (const Error& error) {
        qInfo("A draft was left in place: %s", error.what());
    }
}

} // namespace

MatchKeeper::MatchKeeper(const Context& context)
    : QObject(context.window)
    , m_context(context)
{
}

bool MatchKeeper::start(Match match, const QString& title, Origin origin)
{
    if (match.games().empty())
        throw Error(tr("it holds no games").toStdString());
    const Parting parting = askToPart();
    if (parting == Parting::Stay)
        return false;

    const QString path = drafts::newPath(title);
    Session session(startRecord(std::move(match), tr("Start from “%1”").arg(title).toStdString()));
    try {
        runAndWait(m_context.window, tr("Making the match safe…"),
                   [&](const Task& task) { session.saveAs(toPath(path), task); });
    } catch (const Error& error) {
        // The game must be playable all the same. The session knows the problem, and the window shows it.
        qInfo("The draft was not written: %s", error.what());
    }
    switchTo(std::move(session), parting, path, origin);
    return true;
}

bool MatchKeeper::open(const QString& path)
{
    const QString resolved = fromPath(resolvedPath(toPath(path)));
    if (resolved == m_path && m_context.document.session().storage() == Storage::Saved)
        return true;
    // Reading it first means that a bad file never leads to a question about the open match.
    Session session = waitFor(m_context.window, tr("Opening the match…"),
                              [&](const Task& task) { return Session::open(toPath(path), task); });
    if (session.match().games().empty())
        throw Error(tr("it holds no games").toStdString());
    const Parting parting = askToPart();
    if (parting == Parting::Stay)
        return false;
    switchTo(std::move(session), resolved == m_path ? Parting::Keep : parting, resolved, Origin::Unique);
    return true;
}

bool MatchKeeper::saveAs()
{
    const QString suggestion = QFileInfo(title()).completeBaseName() + ".bingo";
    const QString path = m_context.prompts.fileToSave(m_context.window, tr("Save the match"), suggestion,
                                                      tr("Bingo Desk matches (*.bingo)"));
    return !path.isEmpty() && saveTo(path);
}

bool MatchKeeper::save()
{
    if (!hasName() || m_context.document.session().storage() == Storage::ViewOnly)
        return saveAs();
    if (!saveTo(m_path))
        return false;
    m_context.remark(tr("Saved. Every change is saved as you make it."));
    return true;
}

void MatchKeeper::retry()
{
    if (m_context.document.isEditable())
        saveTo(m_path);
    else
        m_context.attempt(tr("“%1” could not be opened").arg(title()), [this] { open(m_path); });
}

bool MatchKeeper::close()
{
    const Parting parting = askToPart();
    if (parting != Parting::Stay)
        switchTo(std::nullopt, parting, {}, Origin::Repeatable);
    return parting != Parting::Stay;
}

void MatchKeeper::discardDraft(const QString& path)
{
    const Prompts::Question question{
        tr("Discard “%1”?").arg(drafts::titleOf(path)), tr("This cannot be undone."), {tr("&Discard")}};
    if (m_context.prompts.ask(m_context.window, question)) {
        m_context.attempt(tr("The match was not discarded"), [&] { removeMatchFile(toPath(path)); });
        emit changed();
    }
}

QString MatchKeeper::title() const
{
    return drafts::titleOf(m_path);
}

bool MatchKeeper::hasName() const
{
    return !m_path.isEmpty() && !drafts::isDraft(m_path);
}

QString MatchKeeper::problem() const
{
    return toQString(m_context.document.session().problem());
}

MatchKeeper::Parting MatchKeeper::askToPart()
{
    const Session& session = m_context.document.session();
    const bool isStored = session.storage() != Storage::NotSaved;
    if (!m_context.document.isEditable() || (hasName() && isStored))
        return Parting::Keep;
    if (!hasName() && m_origin == Origin::Repeatable && session.log().size() <= 1)
        return Parting::Discard;

    Prompts::Question question{tr("The latest changes to “%1” are not saved").arg(title()),
                               tr("They will be lost unless you save the match somewhere else."),
                               {tr("&Save As…"), tr("&Discard")}};
    if (isStored) {
        question = {tr("“%1” has no file yet").arg(title()),
                    tr("If you keep it for later, the first screen offers to resume it."),
                    {tr("&Keep for Later"), tr("&Save As…"), tr("&Discard")}};
    }
    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (!answer)
        return Parting::Stay;
    if (*answer == question.answers.size() - 1)
        return Parting::Discard;
    return (isStored && *answer == 0) || saveAs() ? Parting::Keep : Parting::Stay;
}

void MatchKeeper::switchTo(std::optional<Session> session, Parting parting, const QString& path, Origin origin)
{
    const QString left = std::exchange(m_path, path);
    m_origin = origin;
    if (session)
        m_context.document.load(std::move(*session));
    else
        m_context.document.close();
    if (parting == Parting::Discard)
        tryToRemoveDraft(left);
    remember();
}

bool MatchKeeper::saveTo(const QString& path)
{
    if (!m_context.attempt(tr("The match was not saved"),
                           [&] { m_context.document.saveAs(toPath(path), m_context.window); }))
        return false;
    if (const QString left = std::exchange(m_path, fromPath(m_context.document.session().path())); left != m_path)
        tryToRemoveDraft(left);
    remember();
    return true;
}

void MatchKeeper::remember()
{
    if (hasName()) {
        noteRecentFile(m_path);
        settings::lastMatch.set(m_path);
    }
    emit changed();
}

void noteRecentFile(const QString& path)
{
    constexpr int mostRecent = 8;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = settings::recentFiles.get();
    files.removeAll(absolute);
    files.prepend(absolute);
    settings::recentFiles.set(files.mid(0, mostRecent));
}

} // namespace bingo::ui
