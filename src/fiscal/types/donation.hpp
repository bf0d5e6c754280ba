#pragma once

namespace sudte::fiscal {

// CAT-026.
enum Gift { kGiftOfCash = 1, kGiftOfGoods = 2, kGiftOfService = 3 };

}  // namespace sudte::fiscal
