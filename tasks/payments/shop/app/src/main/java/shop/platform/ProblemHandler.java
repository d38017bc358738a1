package shop.platform;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.servlet.ModelAndView;

@ControllerAdvice
class ProblemHandler {
  private static final Logger log = LoggerFactory.getLogger(ProblemHandler.class);

  @ExceptionHandler
  Object handle(Exception exception, HttpServletRequest request) {
    var problem = problemOf(exception);
    if (request.getRequestURI().startsWith("/api/")) {
      var body = ProblemDetail.forStatusAndDetail(problem.status(), problem.getMessage());
      return ResponseEntity.status(problem.status()).body(body);
    }
    var page = problem.status() == HttpStatus.UNAUTHORIZED ? "login" : "problem";
    return new ModelAndView(page, Map.of("problem", problem.getMessage()), problem.status());
  }

  private static Problem problemOf(Exception exception) {
    if (exception instanceof Problem problem) return problem;
    if (exception instanceof ErrorResponse error) {
      return new Problem(HttpStatus.valueOf(error.getStatusCode().value()), exception.getMessage());
    }
    if (exception instanceof HttpMessageNotReadableException || exception instanceof TypeMismatchException) {
      return new Problem(HttpStatus.BAD_REQUEST, "The request is malformed");
    }
    log.error("A request failed", exception);
    return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "Something went wrong on our side");
  }
}
