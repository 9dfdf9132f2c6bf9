#pragma once

#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// Chooses the language.
class LanguageActions : public ActionGroup {
    Q_OBJECT

public:
    using ActionGroup::ActionGroup;

    void fillMenu(QMenu& menu);

signals:
    /// Widgets keep the words that they were made with.
    void newWindowWanted();
};

} // namespace bingo::ui
