#pragma once

#include "core/io/pattern_library.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace bingo::ui {

class PatternPreview;

/// Chooses a pattern from pictures of the library and the user's own, or has one drawn. All are for the grid of
/// the one that it starts with.
class PatternGallery : public QWidget {
    Q_OBJECT

public:
    explicit PatternGallery(const Pattern& start, QWidget* parent = nullptr);

    [[nodiscard]] const Pattern& pattern() const { return m_pattern; }
    /// Not while a search hides pattern(), which is then no answer to what the user has asked for.
    [[nodiscard]] bool hasChoice() const;

    /// Asks in a dialog of its own.
    [[nodiscard]] static std::optional<Pattern> choose(const Pattern& start, QWidget* parent);

signals:
    /// A picture was double-clicked.
    void confirmed();
    void choiceChanged(bool hasChoice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void reload();
    void filter();
    void setPattern(const Pattern& pattern);
    void showChoice();
    void draw();
    void removeOwn();
    void showProblem(const Error& error);

    /// Null for a pattern that is in no library.
    [[nodiscard]] const LibraryPattern* chosenEntry() const;
    [[nodiscard]] bool isOwn(const LibraryPattern* entry) const;

    Pattern m_pattern;
    std::vector<LibraryPattern> m_entries;
    QLineEdit* m_search;
    QComboBox* m_group;
    QListWidget* m_list;
    PatternPreview* m_preview;
    QLabel* m_title;
    QLabel* m_detail;
    QPushButton* m_remove;
};

} // namespace bingo::ui
