#include "ui/parts/files/text_keeper.h"

#include "core/io/files.h"
#include "core/source/file_bytes.h"
#include "core/source/source_text.h"
#include "core/source/text_edits.h"
#include "core/store/match_file.h"
#include "ui/document/words.h"
#include "ui/parts/files/drafts.h"
#include "ui/parts/text/text_files.h"

#include <QDir>
#include <QFileInfo>

namespace bingo::ui {

namespace {

/// Nothing if the file is not there, or cannot be read.
std::optional<std::string> bytesIfThere(const QString& path)
{
    try {
        return QFileInfo(path).isFile() ? std::optional(readFile(toPath(path))) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

TextKeeper::TextKeeper(const Context& context, QObject* parent)
    : QObject(parent)
    , m_context(context)
{
    connect(&context.document, &Document::replaced, this, &TextKeeper::watch);
    // Many editors put a new file in the old one's place, which only its folder sees.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &TextKeeper::lookAtFile);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &TextKeeper::lookAtFile);
}

std::optional<SourceFile> TextKeeper::file() const
{
    const Session& session = m_context.document.session();
    const bool counts =
        session.match().sourceFile() && (session.path().empty() || drafts::isDraft(fromPath(session.path())));
    return counts ? session.match().sourceFile() : std::nullopt;
}

QString TextKeeper::path() const
{
    return toQString(file().value_or(SourceFile()).path);
}

bool TextKeeper::isSaved() const
{
    return m_wasSaved && m_context.document.history().isClean();
}

bool TextKeeper::isReadOnly() const
{
    return isWriteProtected(toPath(path()));
}

QString TextKeeper::pathToOffer() const
{
    const QFileInfo file(path());
    return isReadOnly() ? file.dir().filePath(tr("%1 (copy)").arg(file.completeBaseName()) + ".txt") : path();
}

TextKeeper::Outcome TextKeeper::saveTo(const QString& target)
{
    const Match& match = m_context.document.match();
    const QString name = QFileInfo(target).fileName();
    Outcome outcome = Outcome::NotSaved;
    m_context.attempt(tr("“%1” was not saved").arg(name), [&] {
        std::string text;
        std::optional<QString> obstacle;
        try {
            text = m_context.waiter.waitFor(tr("Saving…"), [&match](const Task&) { return textOf(match); });
        } catch (const Error& error) {
            obstacle = Words::sentence(error.what());
        }
        if (const auto answer = askAboutLosses(name, obstacle)) {
            outcome = *answer;
            return;
        }

        SourceFile file = this->file().value_or(SourceFile());
        const std::optional<std::string> old = bytesIfThere(path());
        if (target == path() && old && checksumOfFile(*old) != file.checksum && !mayOverwriteChange(name))
            return;
        if (isWriteProtected(toPath(target)))
            throw Error(tr("the file is read-only; use Save As").toStdString());
        m_context.waiter.run(tr("Saving…"), [&](const Task&) {
            const std::string bytes = bytesInPlaceOf(old.value_or(""), text, file.encoding);
            exportFile(toPath(target), bytes);
            file.checksum = checksumOfFile(bytes);
        });
        file.path = target.toStdString();
        file.savedSteps = m_context.document.session().log().size() + 1;
        noteFile(tr("Save “%1”").arg(name), std::move(file));
        if (!match.checks().empty())
            m_context.remark(
                tr("A text file keeps no ticks. To keep them, use Save As and a name that ends in .bingo."));
        outcome = Outcome::Saved;
    });
    return outcome;
}

void TextKeeper::forgetFile()
{
    if (m_context.document.match().sourceFile()) {
        m_context.document.note(tr("Go on in a Bingo Desk file"), {change::SetSourceFile{}});
        watch();
    }
}

void TextKeeper::lookAtFile()
{
    const auto file = this->file();
    const QFileInfo info(path());
    // While the window is busy, it may be writing that very file.
    if (!file || !info.isFile() || m_context.waiter.isBusy())
        return;
    if (m_watcher.files().isEmpty())
        m_watcher.addPath(path());
    if (const std::pair stamp(info.size(), info.lastModified()); std::exchange(m_stamp, stamp) != stamp) {
        const auto bytes = bytesIfThere(path());
        setChangedOutside(bytes && checksumOfFile(*bytes) != file->checksum);
    }
}

void TextKeeper::loadChange()
{
    const QString name = QFileInfo(path()).fileName();
    Document& document = m_context.document;
    m_context.attempt(tr("“%1” could not be read").arg(name), [&] {
        ReadText read = readTextToEdit(m_context, path());
        if (read.text.size() > longestKeptText)
            throw Error(tr("it has become too large to edit; open it again").toStdString());
        Edit edit = m_context.waiter.waitFor(tr("Reading “%1”…").arg(name), [&](const Task&) {
            return edits::setText(document.match(), std::move(read.text));
        });
        // No line has the number 0, so this step stands alone.
        if (!document.perform({.name = tr("Load the changed “%1”").arg(name), .line = 0},
                              [&edit](const Match&, PrizeIndex) { return std::move(edit); }))
            return;
        read.file.savedSteps = document.session().log().size() + 1;
        noteFile(tr("Read “%1”").arg(name), std::move(read.file));
    });
}

void TextKeeper::ignoreChange()
{
    SourceFile file = this->file().value_or(SourceFile());
    file.checksum = checksumOfFile(bytesIfThere(path()).value_or(""));
    noteFile(tr("Pass over the changed “%1”").arg(QFileInfo(path()).fileName()), std::move(file));
}

std::optional<TextKeeper::Outcome> TextKeeper::askAboutLosses(const QString& name,
                                                              const std::optional<QString>& obstacle) const
{
    constexpr std::size_t mostListed = 6;
    const Match& match = m_context.document.match();
    if (match.source()->mistaken) {
        const Prompts::Question question{
            tr("The text has a mistake"),
            tr("It is marked on the Text page. No program can read “%1” until it is mended.").arg(name),
            {tr("&Save It Anyway")},
            Prompts::Default::Cancel};
        if (!m_context.prompts.ask(m_context.window, question))
            return Outcome::NotSaved;
    }

    const std::vector<std::string> clauses = leftOutOfText(match);
    if (!obstacle && clauses.empty())
        return std::nullopt;
    QStringList lines{obstacle.value_or(tr("The text would leave out:"))};
    for (std::size_t index = 0; !obstacle && index < std::min(clauses.size(), mostListed + 1); ++index)
        lines << "•  " + (index < mostListed ? toQString(clauses[index]) : "…");
    Prompts::Question question{tr("“%1” cannot hold all of this").arg(name),
                               lines.join('\n') + "\n\n" + tr("A Bingo Desk file holds everything."),
                               {tr("Save as a &Bingo Desk File…")}};
    if (!obstacle)
        question.answers << tr("Save the &Text Anyway");
    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (answer == 1)
        return std::nullopt;
    return answer ? Outcome::MatchFileWanted : Outcome::NotSaved;
}

bool TextKeeper::mayOverwriteChange(const QString& name) const
{
    const Prompts::Question question{tr("Another program has changed “%1”").arg(name),
                                     tr("Saving would write over that change. To keep both, use Save As."),
                                     {tr("&Write Over It")},
                                     Prompts::Default::Cancel};
    return m_context.prompts.ask(m_context.window, question).has_value();
}

void TextKeeper::noteFile(const QString& step, SourceFile file)
{
    m_context.document.note(step, {change::SetSourceFile{std::move(file)}});
    watch();
    emit changed();
}

void TextKeeper::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QFileInfo file(path()); file.isFile())
        m_watcher.addPath(file.absolutePath());
    const auto known = file();
    m_wasSaved = known && known->savedSteps == m_context.document.session().log().size();
    m_stamp = {};
    setChangedOutside(false);
    lookAtFile();
}

void TextKeeper::setChangedOutside(bool isChanged)
{
    if (std::exchange(m_isChangedOutside, isChanged) != isChanged)
        emit changed();
}

} // namespace bingo::ui
