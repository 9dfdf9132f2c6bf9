#pragma once

#include "core/io/diagnostics.h"
#include "ui/document/document.h"
#include "ui/document/prompts.h"

#include <QAction>
#include <QWidget>

#include <map>

namespace bingo::ui {

/// What a command needs: the match, a way to ask, a way to wait, and the window that its dialogs belong to.
struct Context {
    Document& document;
    Prompts& prompts;
    Waiter& waiter;
    QWidget* window;

    /// For commands that a dialog gives, whose own dialogs belong to it.
    [[nodiscard]] Context within(QWidget* dialog) const { return {document, prompts, waiter, dialog}; }

    /// Runs `work`. If it throws, tells the user `failure` with the causes, and returns false. Cancelling gets only a
    /// remark.
    bool attempt(const QString& failure, const std::function<void()>& work) const;

    using Content = std::function<std::string(const Task&)>;
    /// Makes the content off the GUI thread, asks for a file, and writes it whole or not at all. A file that the user
    /// gives one of the extensions in `otherwise` gets that content instead.
    bool exportToFile(const QString& title, const QString& suggestedName, const QString& filter, const Content& content,
                      const std::map<QString, Content>& otherwise = {}) const;

    /// A passing remark in the status bar.
    void remark(const QString& text) const;
};

/// A group of commands, and the rule for when each can be used.
class ActionGroup : public QObject {
    Q_OBJECT

public:
    explicit ActionGroup(const Context& context);

protected:
    enum class Needs : std::uint8_t { Nothing, OpenMatch, EditableMatch };

    struct Description {
        QString name;
        QString text;
        Needs needs;
        QKeySequence shortcut = {};
        /// A further condition, asked whenever the game on show changes.
        std::function<bool()> when = {};
    };

    QAction* addAction(const Description& description, std::function<void()> run);
    /// The other jobs have no use for them, and do not show them.
    void keepTo(const std::vector<Job>& jobs, const QList<QAction*>& actions);
    /// The same for any other condition on the open match.
    void showWhen(const std::function<bool()>& isOfUse, const QList<QAction*>& actions);
    void updateActions();

    [[nodiscard]] const Context& context() const { return m_context; }
    [[nodiscard]] Document& document() const { return m_context.document; }

private:
    [[nodiscard]] bool isAvailable(const Description& description) const;

    Context m_context;
    std::vector<std::pair<QAction*, Description>> m_actions;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_usesOfActions;
};

/// A line of "Line 3: Found …" for each.
[[nodiscard]] QStringList describe(std::span<const Diagnostic> problems);

} // namespace bingo::ui
