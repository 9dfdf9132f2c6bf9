#pragma once

#include "core/model/pattern.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace bingo::ui {

/// The patterns under which a deck is to be fair. All start ticked, and others can be added from the gallery.
class PatternChecklist : public QWidget {
    Q_OBJECT

public:
    explicit PatternChecklist(std::span<const Pattern> patterns, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<Pattern> ticked() const;

    /// Lists, without a tick, those that are not there yet.
    void offer(std::span<const Pattern> patterns);

signals:
    void changed();

private:
    /// Lists the pattern, with no tick, unless it is there.
    QListWidgetItem* itemFor(const Pattern& pattern);

    std::vector<Pattern> m_patterns;
    QListWidget* m_list;
};

} // namespace bingo::ui
