#include "ui/parts/files/new_match_dialog.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QRadioButton>

namespace bingo::ui {

NewMatchDialog::NewMatchDialog(QWidget* parent)
    : QDialog(parent)
    , m_job(new QButtonGroup(this))
{
    setWindowTitle(tr("New"));
    setMinimumWidth(lines(this, 41));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(14);
    layout->setColumnStretch(1, 1);
    for (const JobOffer& offer : jobOffers()) {
        auto* button = new QRadioButton(offer.title);
        button->setObjectName(offer.name);
        button->setFont(scaled(font(), 1.1, true));
        button->setAccessibleDescription(offer.explanation);
        m_job->addButton(button, static_cast<int>(offer.start));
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

        QWidget* picture = makeJobPicture(offer.start);
        picture->setFixedSize(lines(this, 11), lines(this, 5.2));
        layout->addWidget(picture, static_cast<int>(offer.start), 0, Qt::AlignTop);
        layout->addLayout(words, static_cast<int>(offer.start), 1, Qt::AlignTop);
    }
    layout->addWidget(makeDialogButtons(this, tr("Start")), layout->rowCount(), 0, 1, 2);

    m_job->button(static_cast<int>(Start::Scored))->setChecked(true);
    m_job->checkedButton()->setFocus();
}

Start NewMatchDialog::start() const
{
    return static_cast<Start>(m_job->checkedId());
}

} // namespace bingo::ui
