package shop.catalogue;

import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/api")
class CatalogueApi {
  private final Catalogue catalogue;

  CatalogueApi(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  @GetMapping("/products")
  List<Product> list() {
    return catalogue.list();
  }

  @GetMapping("/products/{sku}")
  Product get(@PathVariable String sku) {
    return catalogue.get(sku);
  }

  @PostMapping("/admin/products")
  @ResponseStatus(HttpStatus.CREATED)
  Product add(@RequestBody Product product) {
    return catalogue.add(product);
  }
}
