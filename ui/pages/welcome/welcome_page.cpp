#include "ui/pages/welcome/welcome_page.h"

#include "core/store/kept_copy.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/parts/files/drafts.h"
#include "ui/parts/files/file_actions.h"
#include "ui/parts/files/job_offer.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/banner.h"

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
{
    setObjectName("welcome");
    auto* icon = new QSvgWidget(":/icons/bingodesk.svg");
    icon->setFixedSize(60, 60);
    QLabel* title = makeLabel({}, tr("Bingo Desk"));
    title->setFont(scaled(font(), 2.1, true));
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->addWidget(icon, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(
        makeLabel({},
                  tr("Play scored games, run a bingo night, make word cards, and find cards that always win together."),
                  Tone::Quiet),
        1, 1, Qt::AlignTop);

    heading->addWidget(makeButton(actions.openAction(), tr("Open a file…")), 0, 2, 2, 1);
    heading->setColumnStretch(1, 1);

    auto* jobs = new QHBoxLayout;
    jobs->setSpacing(12);
    for (const JobOffer& offer : jobOffers())
        jobs->addWidget(makeTile(offer, actions), 1);

    auto* column = new QWidget;
    column->setMaximumWidth(lines(this, 68));
    auto* columnLayout = new QVBoxLayout(column);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(12);
    columnLayout->addLayout(heading);
    columnLayout->addLayout(m_offers);
    columnLayout->addLayout(jobs, 1);
    columnLayout->addWidget(
        makeLabel({}, tr("You can also drop a file on this window, or paste games or cards."), Tone::Quiet));
    m_offers->setSpacing(6);
    // Centred by stretches, since an aligned column is given the height that its text needs at the page's full width.
    auto* layout = new QGridLayout(this);
    layout->addWidget(column, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 100);
    layout->setColumnStretch(2, 1);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(2, 3);

    connect(&keeper, &MatchKeeper::changed, this, &WelcomePage::listResumable, Qt::QueuedConnection);
    listResumable();
}

QWidget* WelcomePage::makeTile(const JobOffer& offer, FileActions& actions)
{
    QWidget* picture = makeJobPicture(offer.start);
    picture->setMinimumHeight(lines(this, 1));
    picture->setMaximumHeight(lines(this, 9));
    QLabel* title = makeLabel({}, QString(offer.title).remove('&'));
    title->setFont(scaled(font(), 1.2, true));
    QPushButton* start = makeButton(offer.name + "Start", tr("Start"));
    start->setProperty("primary", true);
    start->setAccessibleName(tr("Start: %1").arg(title->text()));
    QPushButton* example = makeButton(actions.exampleAction(offer.start), tr("Example"));
    example->setAccessibleName(tr("See an example: %1").arg(title->text()));
    connect(start, &QPushButton::clicked, this, [&actions, what = offer.start] { actions.start(what); });
    if (m_new == nullptr)
        m_new = start;

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start, 1);
    buttons->addWidget(example, 1);
    auto* tile = new QFrame;
    setTone(tile, Tone::Plain);
    auto* layout = new QVBoxLayout(tile);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->addWidget(picture);
    layout->addWidget(title);
    QLabel* explanation = makeLabel({}, offer.explanation, Tone::Quiet);
    // As high in every tile, so that the titles stand in a row.
    explanation->setMinimumHeight(lines(this, 4));
    explanation->setAlignment(Qt::AlignTop);
    layout->addWidget(explanation, 1);
    layout->addLayout(buttons);
    return tile;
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
    const QString text = isDraft ? toQString(textAwaitingChangesOf(toPath(path))) : QString();
    const QString kept = text.isEmpty() ? tr("Kept with no name · last changed %1")
                                        : tr("Changes not yet saved to the file · last changed %1");
    auto* offer = new Banner("offer");
    offer->setHeadline(
        {drafts::titleOf(text.isEmpty() ? path : text),
         isDraft ? kept.arg(when) : tr("In %1 · last changed %2").arg(QFileInfo(path).dir().dirName(), when),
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
