package shop.catalogue;

import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.*;

@Controller
class CataloguePages {
  private final Catalogue catalogue;

  CataloguePages(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  @GetMapping("/")
  String list(Model model) {
    model.addAttribute("products", catalogue.list());
    return "catalogue";
  }

  @GetMapping("/products/{sku}")
  String show(@PathVariable String sku, Model model) {
    model.addAttribute("product", catalogue.get(sku));
    return "product";
  }
}
