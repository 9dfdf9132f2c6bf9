#include "ui/files/new_match_dialog.h"

#include "core/model/limits.h"
#include "ui/files/job_offer.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace bingo::ui {

NewMatchDialog::NewMatchDialog(Job job, QWidget* parent)
    : QDialog(parent)
    , m_job(new QButtonGroup(this))
    , m_cards(makeComboBox("cardSource",
                           {tr("Make new 75-ball cards"), tr("Read the cards from a file"), tr("No cards: only call")}))
    , m_count(makeSpinBox("cardCount", 1, limits::cardsInDeck, 300))
    , m_programme(makeCheckBox("programme", tr("Start with a &programme of ten games, which you can change")))
{
    setWindowTitle(tr("New"));
    setMinimumWidth(lines(this, 41));
    m_cards->setAccessibleName(tr("Cards"));
    m_count->setAccessibleName(tr("Number of cards"));
    m_count->setSuffix(tr(" cards"));

    auto* night = new QWidget;
    auto* nightLayout = new QGridLayout(night);
    nightLayout->setContentsMargins({});
    nightLayout->addWidget(m_cards, 0, 0);
    nightLayout->addWidget(m_count, 0, 1);
    nightLayout->addWidget(m_programme, 1, 0, 1, 2);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(14);
    layout->setColumnStretch(1, 1);
    for (const JobOffer& offer : jobOffers()) {
        auto* button = new QRadioButton(offer.title);
        button->setObjectName(offer.name);
        button->setFont(scaled(font(), 1.1, true));
        button->setAccessibleDescription(offer.explanation);
        m_job->addButton(button, static_cast<int>(offer.job));
        QPushButton* example = makeButton(offer.name + "Example", tr("Open an example"));
        connect(example, &QPushButton::clicked, this, [this, button] {
            button->setChecked(true);
            m_wantsExample = true;
            accept();
        });

        auto* words = new QGridLayout;
        words->setSpacing(6);
        words->addWidget(button, 0, 0);
        words->addWidget(example, 0, 1, Qt::AlignRight);
        words->addWidget(makeLabel({}, offer.explanation, Tone::Quiet), 1, 0, 1, 2, Qt::AlignTop);
        if (offer.job == Job::Night)
            words->addWidget(night, 2, 0, 1, 2);
        QWidget* picture = makeJobPicture(offer.job);
        picture->setFixedSize(lines(this, 11), lines(this, 6));
        layout->addWidget(picture, static_cast<int>(offer.job), 0, Qt::AlignTop);
        layout->addLayout(words, static_cast<int>(offer.job), 1, Qt::AlignTop);
    }
    layout->addWidget(makeDialogButtons(this, tr("Start")), layout->rowCount(), 0, 1, 2);

    connect(m_job, &QButtonGroup::idToggled, night, [this, night] { night->setEnabled(this->job() == Job::Night); });
    connect(m_cards, &QComboBox::currentIndexChanged, m_count, [this] { m_count->setEnabled(cards() == Cards::New); });
    m_job->button(static_cast<int>(job))->setChecked(true);
    m_job->checkedButton()->setFocus();
}

Job NewMatchDialog::job() const
{
    return static_cast<Job>(m_job->checkedId());
}

NewMatchDialog::Cards NewMatchDialog::cards() const
{
    return static_cast<Cards>(m_cards->currentIndex());
}

std::size_t NewMatchDialog::cardCount() const
{
    return m_count->value();
}

bool NewMatchDialog::wantsProgramme() const
{
    return m_programme->isChecked();
}

} // namespace bingo::ui
