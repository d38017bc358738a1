package shop.platform;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

@Configuration(proxyBeanMethods = false)
class Database {
  /** Whoever is given the client finds the schema up to date. */
  @Bean
  JdbcClient jdbc(DataSource source, ResourcePatternResolver resources) throws IOException {
    var jdbc = JdbcClient.create(source);
    jdbc.sql("CREATE TABLE IF NOT EXISTS migrations (name VARCHAR(100) PRIMARY KEY)").update();
    var applied = jdbc.sql("SELECT name FROM migrations").query(String.class).set();
    var scripts = resources.getResources("classpath:migrations/*.sql");
    Arrays.sort(scripts, Comparator.comparing(Resource::getFilename));
    for (var script : scripts) {
      if (applied.contains(script.getFilename())) continue;
      new ResourceDatabasePopulator(script).execute(source);
      jdbc.sql("INSERT INTO migrations VALUES (?)").param(script.getFilename()).update();
    }
    return jdbc;
  }
}
