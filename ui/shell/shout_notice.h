#pragma once

#include "ui/toolkit/widgets/notice_bar.h"

namespace bingo::ui {

class Document;
class Workspace;

/// Says on the other pages that a phone has claimed with a complete card.
class ShoutNotice : public NoticeBar {
    Q_OBJECT

public:
    ShoutNotice(const Document& document, Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace bingo::ui
