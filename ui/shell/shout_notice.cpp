#include "ui/shell/shout_notice.h"

#include "core/desk/check_prompt.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/shell/workspace.h"

#include <QPushButton>

namespace bingo::ui {

ShoutNotice::ShoutNotice(const Document& document, Workspace& workspace, QWidget* parent)
    : NoticeBar("shoutNotice", parent)
{
    QPushButton* show = makeButton("showShout", tr("Go to the claim"));
    addButton(show);
    connect(show, &QPushButton::clicked, this, [&workspace] { workspace.goTo(PageName::Play); });

    const auto refresh = [this, &document, &workspace] {
        const auto shout = workspace.current() != PageName::Play ? desk::urgentShout(document.match()) : std::nullopt;
        if (shout)
            showNotice(toQString(desk::newsOf(*shout, document.match())), Tone::Winner);
        else
            hide();
    };
    connect(&document, &Document::deskChanged, this, refresh);
    connect(&workspace, &Workspace::pageChanged, this, refresh);
}

} // namespace bingo::ui
