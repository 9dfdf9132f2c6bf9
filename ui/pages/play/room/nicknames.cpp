#include "ui/pages/play/room/nicknames.h"

#include "ui/document/settings.h"
#include "ui/document/translation.h"
#include "ui/document/typed_work.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFile>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace bingo::ui {

namespace {

/// By ball. Outside English, most balls have none.
QStringList traditional(QLocale::Language language = Translation::current())
{
    constexpr int balls = 90;
    QStringList names(balls);
    QFile file(Translation::resource("nicknames.txt", language));
    for (file.open(QIODevice::ReadOnly); !file.atEnd();) {
        const QString line = QString::fromUtf8(file.readLine());
        names[line.section(' ', 0, 0).toInt() - 1] = line.section(' ', 1).trimmed();
    }
    return names;
}

} // namespace

QStringList nicknames::load()
{
    // Whoever has changed none gets those of the language in use.
    const QStringList stored = settings::nicknames.get();
    const auto isStored = [&stored](const Translation::Offer& offer) { return traditional(offer.language) == stored; };
    return stored.isEmpty() || std::ranges::any_of(Translation::offers(), isStored) ? traditional() : stored;
}

NicknamesDialog::NicknamesDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Nicknames of the 90 balls"));
    QCheckBox* uses =
        makeCheckBox("usesNicknames", tr("&Show and speak them in 90-ball games"), settings::usesNicknames.get());
    auto* table = new QTableWidget(static_cast<int>(traditional().size()), 1);
    table->setObjectName("nicknames");
    table->setAccessibleName(windowTitle());
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    const auto fill = [table](const QStringList& names) {
        for (int row = 0; row < table->rowCount(); ++row)
            table->setItem(row, 0, new QTableWidgetItem(names.value(row)));
    };
    fill(nicknames::load());
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Apply"));
    QPushButton* restore = makeButton("restoreNicknames", tr("&Traditional ones"));
    buttons->addButton(restore, QDialogButtonBox::ResetRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(uses);
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    resizeInLines(this, 24, 28);
    uses->setFocus();

    connect(restore, &QPushButton::clicked, this, [fill] { fill(traditional()); });
    connect(table, &QTableWidget::itemChanged, this, [this, uses] {
        setHoldsWork(this, true);
        uses->setChecked(true);
    });
    connect(this, &QDialog::accepted, this, [uses, table] {
        QStringList names;
        for (int row = 0; row < table->rowCount(); ++row)
            names << table->item(row, 0)->text().simplified();
        settings::nicknames.set(names);
        settings::usesNicknames.set(uses->isChecked());
    });
    protectTypedWork(this);
}

} // namespace bingo::ui
