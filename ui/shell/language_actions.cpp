#include "ui/shell/language_actions.h"

#include "ui/document/settings.h"
#include "ui/document/translation.h"

#include <QActionGroup>
#include <QMenu>

namespace bingo::ui {

void LanguageActions::fillMenu(QMenu& menu)
{
    auto* choices = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& text) {
        QAction* action = choices->addAction(addAction({"language-" + code, text, Needs::Nothing}, [this, code] {
            settings::language.set(code);
            if (Translation::wanted() != Translation::current())
                emit newWindowWanted();
        }));
        action->setCheckable(true);
        action->setChecked(settings::language.get() == code);
    };
    add({}, tr("As the &System"));
    for (const auto& [language, name] : Translation::offers())
        add(QLocale::languageToCode(language), name);
    //: Keep the English word too, for someone who has landed in a language that they cannot read.
    menu.addMenu(tr("Lan&guage"))->addActions(choices->actions());
}

} // namespace bingo::ui
