#include "ui/document/context.h"

#include "ui/document/words.h"

#include <QFileInfo>
#include <QStatusTipEvent>
#include <QWidget>

namespace bingo::ui {

bool Context::attempt(const QString& failure, const std::function<void()>& work) const
{
    try {
        work();
        return true;
    } catch (const Cancelled&) {
        remark(ActionGroup::tr("Cancelled"));
    } catch (const InputError& error) {
        prompts.tell(window, failure, describe(error.problems()));
    } catch (const std::bad_alloc&) {
        prompts.tell(window, failure, {ActionGroup::tr("There is not enough memory.")});
    } catch (const std::runtime_error& error) {
        prompts.tell(window, failure, {Words::sentence(error.what())});
    }
    return false;
}

bool Context::exportToFile(const QString& title, const QString& suggestedName, const QString& filter,
                           const Content& content, const std::map<QString, Content>& otherwise) const
{
    // The content comes first, so that nobody picks a name only to hear that the format cannot hold the match.
    std::string bytes;
    if (!attempt(ActionGroup::tr("Nothing was exported"), [&] { bytes = waiter.waitFor(title, content); }))
        return false;
    const QString file = prompts.fileToSave(window, title, suggestedName, filter);
    if (file.isEmpty())
        return false;
    const QString name = QFileInfo(file).fileName();
    return attempt(ActionGroup::tr("“%1” was not written").arg(name), [&] {
        const QString extension = QFileInfo(file).suffix().toLower();
        if (const auto other = otherwise.find(extension); other != otherwise.end())
            bytes = waiter.waitFor(title, other->second);
        // Without the mark, Excel would misread every accent.
        if (extension == "csv" && std::ranges::any_of(bytes, [](unsigned char c) { return c >= 0x80; }))
            bytes.insert(0, "\xef\xbb\xbf");
        waiter.run(title, [&](const Task&) { exportFile(toPath(file), bytes); });
        remark(ActionGroup::tr("Exported “%1”").arg(name));
    });
}

void Context::remark(const QString& text) const
{
    QWidget* outermost = window;
    while (outermost->parentWidget() != nullptr)
        outermost = outermost->parentWidget();
    QStatusTipEvent event(text);
    QCoreApplication::sendEvent(outermost, &event);
}

ActionGroup::ActionGroup(const Context& context)
    : QObject(context.window)
    , m_context(context)
{
    connect(&document(), &Document::stateChanged, this, &ActionGroup::updateActions);
    connect(&document(), &Document::deskChanged, this, &ActionGroup::updateActions);
    connect(&document(), &Document::storageChanged, this, &ActionGroup::updateActions);
    connect(&context.waiter, &Waiter::busyChanged, this, &ActionGroup::updateActions);
}

QAction* ActionGroup::addAction(const Description& description, std::function<void()> run)
{
    auto* action = new QAction(description.text, this);
    action->setObjectName(description.name);
    action->setShortcut(description.shortcut);
    if (!description.shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), description.shortcut.toString(QKeySequence::NativeText)));
    action->setEnabled(isAvailable(description));
    connect(action, &QAction::triggered, this, [run = std::move(run)] { run(); });
    m_actions.emplace_back(action, description);
    return action;
}

void ActionGroup::keepTo(const std::vector<Job>& jobs, const QList<QAction*>& actions)
{
    showWhen([this, jobs] { return std::ranges::count(jobs, document().match().job()) > 0; }, actions);
}

void ActionGroup::showWhen(const std::function<bool()>& isOfUse, const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        m_usesOfActions.emplace_back(action, isOfUse);
    updateActions();
}

void ActionGroup::updateActions()
{
    // With nothing open, any job may be about to start.
    for (const auto& [action, isOfUse] : m_usesOfActions)
        action->setVisible(!document().isOpen() || isOfUse());
    for (const auto& [action, description] : m_actions)
        action->setEnabled(isAvailable(description));
}

bool ActionGroup::isAvailable(const Description& description) const
{
    const bool hasMatch = description.needs == Needs::EditableMatch ? document().isEditable() : document().isOpen();
    return !m_context.waiter.isBusy() && (hasMatch || description.needs == Needs::Nothing) &&
           (!description.when || description.when());
}

QStringList describe(std::span<const Diagnostic> problems)
{
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        const QString message = Words::sentence(toQString(problem.message));
        lines << (problem.line == 0 ? message
                                    : ActionGroup::tr("Line %1: %2").arg(Words::number(problem.line), message));
    }
    return lines;
}

} // namespace bingo::ui
