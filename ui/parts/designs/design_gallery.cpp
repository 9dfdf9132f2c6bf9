#include "ui/parts/designs/design_gallery.h"

#include "core/deal/random_cards.h"
#include "ui/document/words.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>

namespace bingo::ui {
namespace {

QPixmap thumbnailOf(const Design& design, QSize size, qreal pixelRatio)
{
    const Event event{.title = Words::tr("Bingo").toStdString(), .design = design};
    const Printout card =
        cutCards({{randomHallCard(seededRandom(1))}}, {.isLettered = true}, {event, 4}, QPageSize(QPageSize::A4));
    QPixmap pixmap(size * pixelRatio);
    pixmap.fill(Qt::white);
    QPainter painter(&pixmap);
    card.paint(painter, pixmap.rect(), 0);
    strokeRounded(painter, pixmap.rect(), 0, Qt::gray, 1);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace

DesignGallery::DesignGallery(QWidget* parent)
    : QListWidget(parent)
{
    setObjectName("designs");
    setAccessibleName(tr("Ready designs"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setWordWrap(true);
    setIconSize({lines(this, 3.6), lines(this, 5.35)});
    setGridSize(iconSize() + QSize(lines(this, 1.4), lines(this, 2.4)));
    for (const auto& [title, design] : readyDesigns()) {
        addItem(title);
        item(count() - 1)->setData(Qt::UserRole, toQString(design.name));
        item(count() - 1)->setSizeHint(gridSize() - QSize(4, 2));
        item(count() - 1)->setTextAlignment(Qt::AlignHCenter | Qt::AlignTop);
    }
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* selected = selectedItems().value(0))
            emit chosen(readyDesign(selected->data(Qt::UserRole).toString()));
    });
}

void DesignGallery::showDesign(const Design& design)
{
    const QSignalBlocker quiet(this);
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole) == toQString(design.name))
            setCurrentRow(row);
    }
}

void DesignGallery::showEvent(QShowEvent* event)
{
    // Not before, since most matches never show it.
    for (int row = 0; row < count() && item(row)->icon().isNull(); ++row) {
        QIcon icon(thumbnailOf(readyDesign(item(row)->data(Qt::UserRole).toString()), iconSize(), devicePixelRatio()));
        // Being selected must not tint its colours.
        icon.addPixmap(icon.pixmap(iconSize()), QIcon::Selected);
        item(row)->setIcon(icon);
    }
    QListWidget::showEvent(event);
}

} // namespace bingo::ui
