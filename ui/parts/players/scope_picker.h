#pragma once

#include "core/edit/scope.h"
#include "ui/document/context.h"

#include <QWidget>

class QComboBox;

namespace bingo::ui {

/// Names the games that an edit of the cards applies to, and lets the user choose others.
class ScopePicker : public QWidget {
    Q_OBJECT

public:
    ScopePicker(Document& document, CardAspect aspect, QWidget* parent = nullptr);

    [[nodiscard]] Scope scope() const;
    void setAspect(CardAspect aspect);

signals:
    void changed();

private:
    void listScopes();
    /// Only while the change would pass over the game on show.
    void offerReopening();

    Document& m_document;
    CardAspect m_aspect;
    std::vector<Scope> m_scopes;
    QComboBox* m_choices;
    QWidget* m_reopen;
};

/// Document::perform() for an edit with a scope. A game that it adds is shown, and one out of sight is mentioned.
bool performInScope(const Context& context, const QString& name, const Scope& scope,
                    const std::function<Edit(const Match&)>& build, const QString& undoWarning = {});

} // namespace bingo::ui
