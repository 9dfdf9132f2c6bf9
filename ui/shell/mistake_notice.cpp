#include "ui/shell/mistake_notice.h"

#include "ui/document/document.h"
#include "ui/shell/workspace.h"

#include <QPushButton>

namespace bingo::ui {

MistakeNotice::MistakeNotice(const Document& document, Workspace& workspace, QWidget* parent)
    : NoticeBar("mistakeNotice", parent)
{
    QPushButton* mend = makeButton("showMistake", tr("Show the mistake"));
    addButton(mend);
    connect(mend, &QPushButton::clicked, this, [&workspace] { workspace.goToUncovered(PageName::Text); });

    const auto refresh = [this, &document, &workspace] {
        const auto& source = document.match().source();
        if (source && source->mistaken && workspace.current() != PageName::Text)
            showNotice(tr("The text has a mistake. This page shows how things stood before it."), Tone::Alarm);
        else
            hide();
    };
    connect(&document, &Document::stateChanged, this, refresh);
    connect(&workspace, &Workspace::pageChanged, this, refresh);
}

} // namespace bingo::ui
