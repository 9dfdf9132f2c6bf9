#pragma once

#include "core/model/design.h"

#include <QListWidget>

namespace bingo::ui {

/// The ready designs, each as a small card.
class DesignGallery : public QListWidget {
    Q_OBJECT

public:
    explicit DesignGallery(QWidget* parent = nullptr);

    void showDesign(const Design& design);

signals:
    /// By the user.
    void chosen(const bingo::Design& design);

protected:
    void showEvent(QShowEvent* event) override;
};

} // namespace bingo::ui
