#pragma once

#include "ui/document/context.h"

#include <QDialog>

class QTableWidget;

namespace bingo::ui {

/// Changes what a deck's items say and show. The cards stay as they are.
class ItemsDialog : public QDialog {
    Q_OBJECT

public:
    ItemsDialog(const Context& context, const CardFormat& format);

    [[nodiscard]] std::vector<Item> items() const;

private:
    void choosePicture();
    void setPicture(int row, const std::string& picture);

    Context m_context;
    std::vector<Item> m_items;
    QTableWidget* m_table;
};

} // namespace bingo::ui
