#include "ui/window/welcome_page.h"

#include "ui/document/settings.h"
#include "ui/files/drafts.h"
#include "ui/files/file_actions.h"
#include "ui/style/drawing.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QSvgWidget>

namespace bingo::ui {

WelcomePage::WelcomePage(FileActions& actions, MatchKeeper& keeper, Opener& opener, QWidget* parent)
    : QWidget(parent)
    , m_keeper(keeper)
    , m_opener(opener)
    , m_offers(new QVBoxLayout)
    , m_new(makeButton(actions.newAction(), tr("New match…")))
{
    setObjectName("welcome");
    auto* icon = new QSvgWidget(":/icons/bingodesk.svg");
    icon->setFixedSize(72, 72);
    QLabel* title = makeLabel({}, tr("Bingo Desk"));
    title->setFont(scaled(font(), 2.1, true));
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->addWidget(icon, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(makeLabel({},
                                 tr("Play scored games, run a bingo night, and find cards that always win together."),
                                 Tone::Quiet),
                       1, 1, Qt::AlignTop);

    m_new->setProperty("primary", true);
    auto* choices = new QGridLayout;
    choices->setSpacing(10);
    const std::array<QWidget*, 4> buttons{m_new, makeButton(actions.openAction(), tr("Open a file…")),
                                          makeButton(actions.exampleActions()[0], tr("Example: three scored games")),
                                          makeButton(actions.exampleActions()[1], tr("Example: equivalent cards"))};
    for (int index = 0; QWidget * button : buttons) {
        button->setMinimumHeight(lines(this, index < 2 ? 2.8 : 2.1));
        choices->addWidget(button, index / 2, index % 2);
        ++index;
    }

    auto* column = new QWidget;
    column->setFixedWidth(lines(this, 33));
    auto* columnLayout = new QVBoxLayout(column);
    columnLayout->setSpacing(18);
    columnLayout->addLayout(heading);
    columnLayout->addLayout(m_offers);
    columnLayout->addLayout(choices);
    columnLayout->addWidget(makeLabel(
        {}, tr("You can also drop a file on this window, or paste a script, a stack or cards."), Tone::Quiet));
    m_offers->setSpacing(6);
    // Centred by stretches, since an aligned column is given the height that its text needs at the page's full width.
    auto* layout = new QGridLayout(this);
    layout->addWidget(column, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(2, 1);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(2, 3);

    connect(&keeper, &MatchKeeper::changed, this, &WelcomePage::listResumable, Qt::QueuedConnection);
    listResumable();
}

void WelcomePage::listResumable()
{
    while (const std::unique_ptr<QLayoutItem> item{m_offers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QStringList paths = drafts::resumable();
    if (const QString last = settings::lastMatch.get(); QFileInfo::exists(last))
        paths << last;
    std::ranges::stable_sort(paths, std::greater(), drafts::lastChanged);

    constexpr int mostOffered = 3; // File > Open Recent has them all.
    for (const QString& path : paths.mid(0, mostOffered))
        m_offers->addWidget(makeOffer(path));
    setFocusProxy(paths.isEmpty() ? m_new : m_offers->itemAt(0)->widget());
    if (isVisible())
        setFocus();
}

QWidget* WelcomePage::makeOffer(const QString& path)
{
    const QString when = QLocale().toString(drafts::lastChanged(path), QLocale::ShortFormat);
    const bool isDraft = drafts::isDraft(path);
    auto* offer = new Banner("offer");
    offer->setHeadline({drafts::titleOf(path),
                        isDraft ? tr("No file yet · last changed %1").arg(when)
                                : tr("In %1 · last changed %2").arg(QFileInfo(path).dir().dirName(), when),
                        Tone::Information});
    QPushButton* resume = makeButton("resume", tr("Resume"));
    resume->setProperty("primary", true);
    offer->addWidget(resume);
    offer->setFocusProxy(resume);
    connect(resume, &QPushButton::clicked, this, [this, path] { m_opener.openFile(path); }, Qt::QueuedConnection);
    if (isDraft) {
        QPushButton* discard = makeButton("discard", tr("Discard"));
        offer->addWidget(discard);
        connect(
            discard, &QPushButton::clicked, this, [this, path] { m_keeper.discardDraft(path); }, Qt::QueuedConnection);
    }
    return offer;
}

} // namespace bingo::ui
