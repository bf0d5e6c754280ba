#include "fiscal/importing/old_originals.hpp"

#include <algorithm>

namespace sudte::fiscal {
namespace {

// The oldest municipalities are today's districts, under the same codes. A later one has several, and the document
// does not say which: the one that it is named after stands for it, or else its first.
std::string district_for(const Address& address, const Catalogs& catalogs) {
  if (catalogs.find(Catalog::kDistricts, address.municipality, address.department)) return address.municipality;
  const std::string_view name = catalogs.name_of(Catalog::kMunicipalities, address.municipality, address.department);
  std::string district;
  for (const Json& row : catalogs.rows(Catalog::kDistricts)) {
    if (row["department"].text() != address.department || row["municipality"].text() != address.municipality) continue;
    if (district.empty() || name.starts_with(row["name"].text())) district = row["code"].text();
  }
  return district;
}

}  // namespace

void update_customer_codes(Figures& figures, const Catalogs& catalogs) {
  if (figures.type->writer || !figures.customer) return;
  Party& customer = *figures.customer;
  if (customer.address.district.empty()) customer.address.district = district_for(customer.address, catalogs);
  if (customer.country.empty() || catalogs.find(Catalog::kCountries, customer.country)) return;
  const Json* country = catalogs.find_named(Catalog::kCountries, figures.members["receptor"]["nombrePais"].text());
  if (country) customer.country = (*country)["code"].text();
}

void move_to_known_place(Original& original, const Issuer& issuer) {
  const Establishment* known = issuer.find_establishment(original.establishment);
  const Establishment& establishment = known ? *known : issuer.establishments.front();
  original.establishment = establishment.code;
  if (std::ranges::count(establishment.points_of_sale, original.point_of_sale) == 0) {
    original.point_of_sale = establishment.points_of_sale.front();
  }
}

}  // namespace sudte::fiscal
