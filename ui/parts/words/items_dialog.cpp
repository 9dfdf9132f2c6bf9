#include "ui/parts/words/items_dialog.h"

#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/words/word_files.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace bingo::ui {

ItemsDialog::ItemsDialog(const Context& context, const CardFormat& format)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_items(format.items().begin(), format.items().end())
    , m_table(new QTableWidget(static_cast<int>(m_items.size()), 2))
{
    setWindowTitle(tr("Words and pictures"));
    m_table->setObjectName("items");
    m_table->setAccessibleName(windowTitle());
    m_table->setHorizontalHeaderLabels({tr("On the card"), tr("Clue")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    for (int row = 0; const Item& item : m_items) {
        m_table->setItem(row, 0, new QTableWidgetItem(toQString(item.text)));
        m_table->setItem(row, 1, new QTableWidgetItem(toQString(item.clue)));
        setPicture(row++, item.picture);
    }
    m_table->setCurrentCell(0, 0);

    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Apply"));
    QPushButton* choose = makeButton("choosePicture", tr("&Picture…"));
    QPushButton* remove = makeButton("removePicture", tr("&No picture"));
    for (QPushButton* button : {choose, remove})
        buttons->addButton(button, QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        {}, tr("A change shows on every card and in every game. Cards that you have printed keep the old words."),
        Tone::Quiet));
    layout->addWidget(m_table, 1);
    layout->addWidget(buttons);
    resizeInLines(this, 32, 28);
    m_table->setFocus();

    connect(choose, &QPushButton::clicked, this, &ItemsDialog::choosePicture);
    connect(remove, &QPushButton::clicked, this, [this] { setPicture(m_table->currentRow(), {}); });
    connect(m_table, &QTableWidget::itemChanged, this, [this] { setHoldsWork(this, true); });
    protectTypedWork(this);
}

std::vector<Item> ItemsDialog::items() const
{
    std::vector<Item> items = m_items;
    for (int row = 0; Item & item : items) {
        item.text = m_table->item(row, 0)->text().trimmed().toStdString();
        item.clue = m_table->item(row++, 1)->text().trimmed().toStdString();
    }
    return items;
}

void ItemsDialog::choosePicture()
{
    if (const QString path = m_context.prompts.fileToOpen(this, tr("Choose a picture")); !path.isEmpty()) {
        for (const Item& read : readPictures(m_context, {path}))
            setPicture(m_table->currentRow(), read.picture);
    }
}

void ItemsDialog::setPicture(int row, const std::string& picture)
{
    m_items.at(row).picture = picture;
    m_table->item(row, 0)->setIcon(QPixmap::fromImage(pictures::decode(picture)));
}

} // namespace bingo::ui
